-- Deletes a user's snapshots, also those that a replica has yet to write. ARGV: user, first id kept.
if redis.call('DEL', snapshots) == 1 then
  redis.call('INCR', erasures)
end
redis.call('SET', wiped, ARGV[2], 'EX', 30)
