-- Adds snapshots, and drops those past the bounds. A value is a rating, a space and the record.
-- ARGV: user, the epoch that they were made in, oldest id kept, most kept, seconds kept, then
-- pairs of id and record.
if ARGV[2] ~= '' and redis.call('HGET', head, 'epoch') ~= ARGV[2] then
  return -- the user was deleted meanwhile
end
for i = 6, #ARGV, 2 do
  redis.call('HSETNX', snapshots, ARGV[i], ' ' .. ARGV[i + 1])
end
local kept = redis.call('HKEYS', snapshots)
table.sort(kept)
for i, id in ipairs(kept) do
  if id < ARGV[3] or i <= #kept - ARGV[4] then
    redis.call('HDEL', snapshots, id)
  end
end
redis.call('EXPIRE', snapshots, ARGV[5])
