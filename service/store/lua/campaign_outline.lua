-- Reads a campaign's snapshot and figures at one moment, with the sizes of two of its hashes.
local hash, players, retries = 1, 3, 7
local time = redis.call('TIME')
return {
  time[1] * 1000 + math.floor(time[2] / 1000),
  redis.call('PTTL', KEYS[hash]),
  redis.call('HLEN', KEYS[players]),
  redis.call('HLEN', KEYS[retries]),
  unpack(redis.call('HMGET', KEYS[hash], 'format', 'figures', 'snapshot')),
}
