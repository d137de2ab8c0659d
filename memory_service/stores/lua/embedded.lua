-- Moves the mark below which every passage has its vector, if nobody else moved it meanwhile.
-- ARGV: user, vector space, epoch, old mark, new mark, then seq:passages for each turn embedded.
local KEYS_PER_SEQ = 65536
local field, epoch, mark = 'embedded:' .. ARGV[2], ARGV[3], ARGV[5]
local current, last, old = unpack(redis.call('HMGET', head, 'epoch', 'seq', field))

-- A turn that was deleted while it was being embedded must lose its new vectors too.
for i = 6, #ARGV do
  if current ~= epoch or redis.call('HEXISTS', turns, ARGV[i]:match('%d+')) == 0 then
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
