-- Stores a snapshot, its log entries and its retry record together, unless another commit came
-- first. An error would keep the writes before it, so every check precedes every write.
local game, log = KEYS[1], KEYS[2]
local parent, commit, log_length, format, snapshot, retry_field, retry_record, keep_seconds,
  channel = unpack(ARGV, 1, 9)
local first_entry = 10

local latest = redis.call('HGET', game, 'commit') or ''
if latest ~= parent then
  -- A resent commit meets itself: as the latest, or in the log if others have followed it.
  if latest == commit or redis.call('LINDEX', log, log_length) == ARGV[first_entry] then
    return 'stored'
  end
  return 'conflict'
end
if redis.call('LLEN', log) ~= tonumber(log_length) then
  return 'damaged'
end

-- At maxmemory Redis refuses a script's first write and none after it.
redis.call('HSET', game, 'format', format, 'commit', commit, 'snapshot', snapshot)
if retry_field ~= '' then
  redis.call('HSET', game, retry_field, retry_record)
end
if ARGV[first_entry] then
  redis.call('RPUSH', log, unpack(ARGV, first_entry))
end
for _, key in ipairs(KEYS) do
  if keep_seconds == '0' then
    redis.call('PERSIST', key)
  else
    redis.call('EXPIRE', key, keep_seconds)
  end
end
redis.pcall('PUBLISH', channel, '')
return 'stored'
