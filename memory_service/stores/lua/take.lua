-- Removes exactly the records that a reader saw, and not others that have taken their ids since.
-- ARGV: user, epoch, then four values for each record: 1 for a turn or 0, its session digest, id
-- and seq.
-- Returns the number of turns removed.
if redis.call('HGET', head, 'epoch') ~= ARGV[2] then
  return 0
end
local members, count = {}, 0
for i = 3, #ARGV, 4 do
  local scope = ARGV[i] == '1' and ARGV[i + 1] or edits_of(ARGV[i + 1])
  local member = members_of(scope, {ARGV[i + 2]})[1]
  if member and tonumber(member:sub(SESSION + 1, SESSION + SEQ)) == tonumber(ARGV[i + 3]) then
    table.insert(members, member)
    count = count + ARGV[i]
  end
end
remove(members)
close_if_empty()
return count
