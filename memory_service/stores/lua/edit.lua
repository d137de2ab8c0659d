-- Appends pins and erasures. ARGV: user, epoch if new, session digest, 1 to overwrite or 0, then three
-- values for each: its id, the id of an edit that it cancels, its record.
local scope, overwrites = edits_of(ARGV[3]), ARGV[4] == '1'
for i = 5, #ARGV, 3 do
  if overwrites then
    remove(members_of(scope, {ARGV[i], ARGV[i + 1]}))
  end
  if #members_of(scope, {ARGV[i]}) == 0 then
    append(ARGV[2], scope, ARGV[i], 0, '', ARGV[i + 2], '')
  end
end
