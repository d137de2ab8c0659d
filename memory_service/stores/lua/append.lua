-- ARGV: user, epoch if new, session digest, id to replace from, the earliest turn's time in
-- seconds, then five values for each turn:
-- id, content digest, number of passages, record, notes.
-- Returns {'ok', epoch, last seq}, {'conflict', index of the turn} or {'missing'}.
local session, replace_from = ARGV[3], ARGV[4]
local FIRST, STRIDE = 6, 5

local cut = replace_from ~= '' and redis.call('HGET', ids, session .. replace_from)
cut = cut and cut:sub(1, SEQ)

local fresh = {}
for i = FIRST, #ARGV, STRIDE do
  local known = redis.call('HGET', ids, session .. ARGV[i])
  if not known or (cut and known:sub(1, SEQ) >= cut) then
    table.insert(fresh, i)
  elseif known:sub(PLACE + 1) ~= ARGV[i + 1] then
    return {'conflict', (i - FIRST) / STRIDE}
  end
end
if replace_from ~= '' and not cut and #fresh > 0 then
  return {'missing'}
end

if cut then
  remove(session_from(session, cut))
end
if #fresh > 0 then
  redis.call('ZADD', oldest, 'LT', ARGV[5], user)
end
for _, i in ipairs(fresh) do
  append(ARGV[2], session, ARGV[i], ARGV[i + 2], ARGV[i + 1], ARGV[i + 3], ARGV[i + 4])
end
local epoch, seq = unpack(redis.call('HMGET', head, 'epoch', 'seq'))
return {'ok', epoch, tonumber(seq)}
