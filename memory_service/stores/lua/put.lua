-- Stores a document, as the only record of the "session" that bears its id.
-- ARGV: collection, epoch if new, id digest, content digest, number of passages, record, notes.
-- Returns {epoch, last seq}. The same content again changes nothing, and keeps its vectors.
local known = redis.call('HGET', ids, ARGV[3])
if not known or known:sub(PLACE + 1) ~= ARGV[4] then
  remove(session_from(ARGV[3], ''))
  append(ARGV[2], ARGV[3], '', ARGV[5], ARGV[4], ARGV[6], ARGV[7])
end
local epoch, seq = unpack(redis.call('HMGET', head, 'epoch', 'seq'))
return {epoch, tonumber(seq)}
