-- ARGV: user, epoch if new, session digest, id to replace from, then five values for each turn:
-- id, content digest, number of passages, record, notes.
-- Returns {'ok', epoch, last seq}, {'conflict', index of the turn} or {'missing'}.
local session, replace_from = ARGV[3], ARGV[4]
local FIRST, STRIDE = 5, 5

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
local epoch, seq = unpack(redis.call('HMGET', head, 'epoch', 'seq'))
if not epoch then
  epoch, seq = ARGV[2], 0
  redis.call('HSET', head, 'epoch', epoch, 'removed', 0)
  redis.call('ZADD', users, 0, user)
end
seq = tonumber(seq)
for _, i in ipairs(fresh) do
  seq = seq + 1
  local place = string.format('%012d%05d', seq, ARGV[i + 2])
  redis.call('HSET', turns, seq, ARGV[i + 3])
  redis.call('HSET', notes, seq, ARGV[i + 4])
  redis.call('HSET', ids, session .. ARGV[i], place .. ARGV[i + 1])
  redis.call('ZADD', order, 0, session .. place .. ARGV[i])
end
if #fresh > 0 then
  redis.call('HSET', head, 'seq', seq)
  redis.call('ZADD', pending, 0, user)
end
return {'ok', epoch, seq}
