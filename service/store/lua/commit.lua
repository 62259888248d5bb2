-- Stores the fields and log entries of some games together, unless another commit came first.
-- An error would keep the writes before it, so every check precedes every write.
-- KEYS has a hash and a log for each write.
local commit, expires_at, reserve_ms = ARGV[1], ARGV[2], ARGV[3]

local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local writes, at = {}, 4
local has_conflict, must_wait = false, false
for hash = 1, #KEYS, 2 do
  local parent, log_length, channel, field_count, entry_count = unpack(ARGV, at, at + 4)
  local latest, reserved = unpack(redis.call('HMGET', KEYS[hash], 'commit', 'reserved'))
  local write = {hash = hash, log = hash + 1, log_length = tonumber(log_length), channel = channel,
    latest = latest, reserved = reserved, fields = at + 5, entries = at + 5 + 2 * field_count}
  at = write.entries + entry_count
  write.last = at - 1
  writes[#writes + 1] = write

  if (latest or '') ~= parent then
    -- A resent commit finds itself: as the latest, or in the log if others have followed it.
    if latest == commit or (entry_count ~= '0'
        and redis.call('LINDEX', KEYS[write.log], log_length) == ARGV[write.entries]) then
      return 'stored'
    end
    has_conflict = true
  end
  if reserved then
    local owner, until_ms = string.match(reserved, '(%S+) (%d+)')
    must_wait = must_wait or (owner ~= commit and now_ms() < tonumber(until_ms))
  end
end

if has_conflict then
  -- A slow commit would lose to quick ones for ever, so it may reserve the next turn. It reserves
  -- all its games or none, so two such commits never wait for each other.
  if reserve_ms ~= '0' and not must_wait then
    local reservation = string.format('%s %d', commit, now_ms() + reserve_ms)
    for _, write in ipairs(writes) do
      if write.latest then
        redis.call('HSET', KEYS[write.hash], 'reserved', reservation)
      end
    end
  end
  return 'conflict'
end
if must_wait then
  return 'reserved'
end
for _, write in ipairs(writes) do
  if redis.call('LLEN', KEYS[write.log]) ~= write.log_length then
    return 'damaged'
  end
end

-- At maxmemory Redis refuses a script's first write and none after it.
for _, write in ipairs(writes) do
  if write.fields == write.entries then -- A write with no fields deletes its game.
    redis.call('UNLINK', KEYS[write.hash], KEYS[write.log])
  else
    local last_field = write.entries - 1
    redis.call('HSET', KEYS[write.hash], 'commit', commit, unpack(ARGV, write.fields, last_field))
    if write.reserved then
      redis.call('HDEL', KEYS[write.hash], 'reserved')
    end
    if write.entries <= write.last then
      redis.call('RPUSH', KEYS[write.log], unpack(ARGV, write.entries, write.last))
    end
  end
end
-- These come last, so that a user who may not call them still stores all the writes or none.
for index = 1, #KEYS do
  redis.call('PERSIST', KEYS[index])
  if expires_at ~= '0' then
    redis.call('EXPIREAT', KEYS[index], expires_at)
  end
end
for _, write in ipairs(writes) do
  if write.channel ~= '' then
    redis.pcall('PUBLISH', write.channel, '')
  end
end
return 'stored'
