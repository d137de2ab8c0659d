-- Marks a user as being merged away, or takes the mark off. It goes with their last record.
-- ARGV: user, 1 or 0.
if ARGV[2] == '0' then
  redis.call('HDEL', head, 'merging')
elseif redis.call('EXISTS', head) == 1 then
  redis.call('HSET', head, 'merging', 1)
end
