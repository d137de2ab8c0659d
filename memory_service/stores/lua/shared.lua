-- Stands before every script. Lua does not roll back, so a script checks first and writes last.
local head, turns, notes, ids, order, removed, names, snapshots, wiped = unpack(KEYS)
local users, pending, trash, oldest, erasures = unpack(KEYS, 10)
local user = ARGV[1]

-- A turn's place is its seq (12 digits) and its number of passages (5 digits).
--   ids:   session digest .. turn id  ->  place .. content digest
--   order: session digest .. place .. turn id
local SESSION, SEQ, PLACE = 32, 12, 17
local CHUNK, REMOVALS_KEPT = 500, 10000

-- Edits are kept like turns, under their session's digest with this for its first character.
local EDIT = 'x'
local KEYS_PER_SEQ = 65536 -- see model.passage_key

local function edits_of(session)
  return EDIT .. session:sub(2)
end

local function members_of(session, turn_ids)
  local members = {}
  for _, id in ipairs(turn_ids) do
    local known = redis.call('HGET', ids, session .. id)
    if known then
      table.insert(members, session .. known:sub(1, PLACE) .. id)
    end
  end
  return members
end

local function append(new_epoch, session, id, passages, digest, record, noted)
  if redis.call('HSETNX', head, 'epoch', new_epoch) == 1 then
    redis.call('ZADD', users, 0, user)
  end
  local seq = redis.call('HINCRBY', head, 'seq', 1)
  local place = string.format('%012d%05d', seq, passages)
  redis.call('HSET', turns, seq, record)
  redis.call('HSET', notes, seq, noted)
  redis.call('HSET', ids, session .. id, place .. digest)
  redis.call('ZADD', order, 0, session .. place .. id)
  redis.call('ZADD', pending, 0, user)
end

local function forget_names(seq)
  local first, last = seq * KEYS_PER_SEQ, (seq + 1) * KEYS_PER_SEQ - 1
  redis.call('ZREMRANGEBYSCORE', names, string.format('%d', first), string.format('%d', last))
end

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
      forget_names(seq)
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
    redis.call('INCR', erasures)
  end
end

local function close_if_empty()
  if redis.call('EXISTS', turns) == 0 then
    redis.call('DEL', head, removed)
    for _, set in ipairs({users, pending, oldest}) do
      redis.call('ZREM', set, user)
    end
  end
end
