-- Stands before every script. Lua does not roll back, so a script checks first and writes last.
local head, turns, notes, ids, order, removed, users, pending, trash = unpack(KEYS)
local user = ARGV[1]

-- A turn's place is its seq (12 digits) and its number of passages (5 digits).
--   ids:   session digest .. turn id  ->  place .. content digest
--   order: session digest .. place .. turn id
local SESSION, SEQ, PLACE = 32, 12, 17
local CHUNK, REMOVALS_KEPT = 500, 10000

local function session_from(session, place)
  return redis.call('ZRANGEBYLEX', order, '[' .. session .. place, '(' .. session .. ':')
end

-- Removes members of `order` from every key, and records what caches and Chroma must drop.
local function remove(members)
  local epoch = redis.call('HGET', head, 'epoch')
  for first = 1, #members, CHUNK do
    local last = math.min(first + CHUNK - 1, #members)
    local seqs, fields, vectors = {}, {}, {}
    for i = first, last do
      local member = members[i]
      local seq = string.format('%d', member:sub(SESSION + 1, SESSION + SEQ))
      table.insert(seqs, seq)
      table.insert(fields, member:sub(1, SESSION) .. member:sub(SESSION + PLACE + 1))
      table.insert(vectors, seq .. ':' .. member:sub(SESSION + SEQ + 1, SESSION + PLACE))
    end
    redis.call('RPUSH', trash, epoch .. ' ' .. table.concat(vectors, ' '))
    redis.call('HDEL', turns, unpack(seqs))
    redis.call('HDEL', notes, unpack(seqs))
    redis.call('HDEL', ids, unpack(fields))
    redis.call('ZREM', order, unpack(members, first, last))
    redis.call('RPUSH', removed, unpack(seqs))
    redis.call('LTRIM', removed, -REMOVALS_KEPT, -1)
    redis.call('HINCRBY', head, 'removed', #seqs)
  end
end
