-- ARGV: user; then a session digest, to delete only that session; then ids, to delete only those.
-- Returns the number of turns deleted. The edits of a session or user go with it.
local session = ARGV[2]
local members, edits
if #ARGV == 1 then
  members = redis.call('ZRANGEBYLEX', order, '-', '(' .. EDIT)
  edits = redis.call('ZRANGEBYLEX', order, '[' .. EDIT, '+')
elseif #ARGV == 2 then
  members, edits = session_from(session, ''), session_from(edits_of(session), '')
else
  local turn_ids = {}
  for i = 3, #ARGV do
    table.insert(turn_ids, ARGV[i])
  end
  members, edits = members_of(session, turn_ids), {}
end

remove(members)
remove(edits)
close_if_empty()
return #members
