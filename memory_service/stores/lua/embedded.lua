-- Moves the mark below which every passage has its vector, if nobody else moved it meanwhile.
-- ARGV: user, vector space, epoch, old mark, new mark; then "seq:passages" for each turn that was
-- embedded, and "key kind:start:end ..." for each passage in which names were found.
local field, epoch, mark = 'embedded:' .. ARGV[2], ARGV[3], ARGV[5]
local current, last, old = unpack(redis.call('HMGET', head, 'epoch', 'seq', field))

local function is_stored(seq)
  return current == epoch and redis.call('HEXISTS', turns, seq) == 1
end

for i = 6, #ARGV do
  local number, separator = ARGV[i]:match('(%d+)(.)')
  if separator == ' ' then
    if is_stored(math.floor(number / KEYS_PER_SEQ)) then
      redis.call('ZREMRANGEBYSCORE', names, number, number)
      redis.call('ZADD', names, number, ARGV[i])
    end
  elseif not is_stored(number) then
    -- It was deleted while it was being embedded, so its new vectors must go too.
    redis.call('RPUSH', trash, epoch .. ' ' .. ARGV[i])
  end
end

if not current then
  redis.call('ZREM', pending, user)
elseif current == epoch and (old or '0') == ARGV[4] then
  redis.call('HSET', head, field, mark)
  if tonumber(mark) >= (last + 1) * KEYS_PER_SEQ then
    redis.call('ZREM', pending, user)
  else
    redis.call('ZADD', pending, 0, user)
  end
end
