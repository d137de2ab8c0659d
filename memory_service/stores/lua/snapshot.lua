-- Adds snapshots, and drops those past the bounds. A value is a rating, a space and the record.
-- ARGV: user, oldest id kept, most kept, seconds kept, then pairs of id and record.
local wiped_at = redis.call('GET', wiped) or ''
for i = 5, #ARGV, 2 do
  if ARGV[i] > wiped_at then
    redis.call('HSETNX', snapshots, ARGV[i], ' ' .. ARGV[i + 1])
  end
end
local kept = redis.call('HKEYS', snapshots)
table.sort(kept)
for i, id in ipairs(kept) do
  if id < ARGV[2] or i <= #kept - ARGV[3] then
    redis.call('HDEL', snapshots, id)
  end
end
redis.call('EXPIRE', snapshots, ARGV[4])
