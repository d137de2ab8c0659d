-- Returns a snapshot as it was, and gives it the rating if there is one. ARGV: user, id, rating.
local stored = redis.call('HGET', snapshots, ARGV[2])
if stored and ARGV[3] ~= '' then
  redis.call('HSET', snapshots, ARGV[2], ARGV[3] .. stored:sub((stored:find(' ', 1, true))))
end
return stored
