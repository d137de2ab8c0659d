-- Appends pins and erasures. ARGV: user, epoch if new, session digest, then three values for each:
-- its id, the id of an edit that it cancels, its record. An edit replaces one of the same id.
local scope = edits_of(ARGV[3])
for i = 4, #ARGV, 3 do
  remove(members_of(scope, {ARGV[i], ARGV[i + 1]}))
  append(ARGV[2], scope, ARGV[i], 0, '', ARGV[i + 2], '')
end
