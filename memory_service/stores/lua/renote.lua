-- Replaces notes that older rules made. ARGV: user, epoch, then pairs of seq and notes.
if redis.call('HGET', head, 'epoch') == ARGV[2] then
  for i = 3, #ARGV, 2 do
    if redis.call('HEXISTS', turns, ARGV[i]) == 1 then
      redis.call('HSET', notes, ARGV[i], ARGV[i + 1])
    end
  end
end
