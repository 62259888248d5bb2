-- Counts one call in a window that opens with its first call. Returns the count and the seconds left.
local calls = redis.call('INCR', KEYS[1])
if calls == 1 then
  redis.call('EXPIRE', KEYS[1], ARGV[1])
end
return {calls, redis.call('TTL', KEYS[1])}
