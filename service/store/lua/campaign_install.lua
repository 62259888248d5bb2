-- Puts a campaign's staged keys in the place of its live ones, all or none.
-- KEYS: the staged keys, and then their live names in the same order.
local hash, log, players, retries, count = 1, 2, 3, 7, #KEYS / 2
local overwrite, commit, expires_at, log_length, player_count, retry_count = unpack(ARGV, 1, 6)
local live_hash = count + hash

if redis.call('HGET', KEYS[live_hash], 'commit') == commit then
  return 'restored' -- The call was resent.
end
if overwrite ~= '1' and redis.call('EXISTS', KEYS[live_hash]) == 1 then
  for staged = 1, count do
    redis.call('UNLINK', KEYS[staged])
  end
  return 'kept'
end
if redis.call('XLEN', KEYS[log]) ~= tonumber(log_length)
    or redis.call('HLEN', KEYS[players]) ~= tonumber(player_count)
    or redis.call('HLEN', KEYS[retries]) ~= tonumber(retry_count) then
  return 'incomplete'
end

redis.call('HSET', KEYS[hash], 'commit', commit)
for staged = 1, count do
  local live = count + staged
  -- RENAME would free a large key at once, while UNLINK does so in the background.
  redis.call('UNLINK', KEYS[live])
  if redis.call('EXISTS', KEYS[staged]) == 1 then
    redis.call('RENAME', KEYS[staged], KEYS[live])
    redis.call('PERSIST', KEYS[live])
    if expires_at ~= '0' then
      redis.call('PEXPIREAT', KEYS[live], expires_at)
    end
  end
end
return 'restored'
