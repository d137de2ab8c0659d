-- Notes when the user's oldest turn was said, unless turns have come since the reader looked.
-- ARGV: user, epoch, last seq, time in seconds or nothing.
local epoch, seq = unpack(redis.call('HMGET', head, 'epoch', 'seq'))
if not epoch or (epoch == ARGV[2] and seq == ARGV[3]) then
  if epoch and ARGV[4] ~= '' then
    redis.call('ZADD', oldest, ARGV[4], user)
  else
    redis.call('ZREM', oldest, user)
  end
end
