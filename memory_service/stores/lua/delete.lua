-- ARGV: user; then a session digest, to delete only that session; then ids, to delete only those.
-- Returns the number of turns deleted.
local session = ARGV[2]
local members = {}
if #ARGV == 1 then
  members = redis.call('ZRANGE', order, 0, -1)
elseif #ARGV == 2 then
  members = session_from(session, '')
end
for i = 3, #ARGV do
  local known = redis.call('HGET', ids, session .. ARGV[i])
  if known then
    table.insert(members, session .. known:sub(1, PLACE) .. ARGV[i])
  end
end

remove(members)
if #members > 0 and redis.call('EXISTS', turns) == 0 then
  redis.call('DEL', head, removed)
  redis.call('ZREM', users, user)
  redis.call('ZREM', pending, user)
end
return #members
