-- Returns what changed since a reader's cursor, one page at a time.
-- ARGV: user, vector space, most turns, then the cursor: epoch, seq, removals seen, and
-- the passage key from which names are new.
-- Without a cursor it reads from the first turn that still needs a vector.
local PAGE_BYTES = 4000000
local epoch, last, removals, embedded =
  unpack(redis.call('HMGET', head, 'epoch', 'seq', 'removed', 'embedded:' .. ARGV[2]))
epoch, last = epoch or '', tonumber(last or 0)
removals, embedded = tonumber(removals or 0), tonumber(embedded or 0)

local seq, restart, gone, named = 0, 0, {}, ARGV[7]
if #ARGV == 3 then
  seq = math.max(math.floor(embedded / KEYS_PER_SEQ) - 1, 0)
else
  local missed = removals - ARGV[6]
  if epoch ~= ARGV[4] or missed > REMOVALS_KEPT or missed < 0 or last < tonumber(ARGV[5]) then
    restart, named = 1, 0
  else
    seq = tonumber(ARGV[5])
    gone = missed > 0 and redis.call('LRANGE', removed, -missed, -1) or {}
  end
end

local page, bytes = {}, 0
local stop = math.min(last, seq + ARGV[3])
while seq < stop and bytes < PAGE_BYTES do
  seq = seq + 1
  local record = redis.call('HGET', turns, seq)
  if record then
    local noted = redis.call('HGET', notes, seq) or ''
    page[#page + 1], page[#page + 2], page[#page + 3] = seq, record, noted
    bytes = bytes + #record + #noted
  end
end
local before = string.format('(%d', (seq + 1) * KEYS_PER_SEQ)
local found = named and redis.call('ZRANGEBYSCORE', names, named, before) or {}
return {epoch, seq, removals, last, embedded, restart, gone, page, found}
