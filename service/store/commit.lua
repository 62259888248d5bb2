-- Stores a game's fields and its log entries together, unless another commit came first.
-- An error would keep the writes before it, so every check precedes every write.
local game, log = KEYS[1], KEYS[2]
local parent, commit, log_length, expire, when, reserve_ms, channel, field_count = unpack(ARGV, 1, 8)
local first_entry = 9 + 2 * field_count

local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local latest, reserved = unpack(redis.call('HMGET', game, 'commit', 'reserved'))
local owner, until_ms = string.match(reserved or '', '(%S+) (%d+)')
local must_wait = reserved and owner ~= commit and now_ms() < tonumber(until_ms)

if (latest or '') ~= parent then
  -- A resent commit meets itself: as the latest, or in the log if others have followed it.
  if latest == commit or redis.call('LINDEX', log, log_length) == ARGV[first_entry] then
    return 'stored'
  end
  -- A slow move would lose to quick ones for ever, so it may reserve the next commit.
  if latest and reserve_ms ~= '0' and not must_wait then
    redis.call('HSET', game, 'reserved', string.format('%s %d', commit, now_ms() + reserve_ms))
  end
  return 'conflict'
end
if must_wait then
  return 'reserved'
end
if redis.call('LLEN', log) ~= tonumber(log_length) then
  return 'damaged'
end

-- At maxmemory Redis refuses a script's first write and none after it.
redis.call('HSET', game, 'commit', commit, unpack(ARGV, 9, first_entry - 1))
if reserved then
  redis.call('HDEL', game, 'reserved')
end
if ARGV[first_entry] then
  redis.call('RPUSH', log, unpack(ARGV, first_entry))
end
for _, key in ipairs(KEYS) do
  if when == '0' then
    redis.call('PERSIST', key)
  else
    redis.call(expire, key, when)
  end
end
redis.pcall('PUBLISH', channel, '')
return 'stored'
