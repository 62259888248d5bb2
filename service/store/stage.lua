-- Adds a piece to a key that is being restored out of sight. A repeat adds nothing.
local key = KEYS[1]
local kind, offset, keep_seconds = unpack(ARGV, 1, 3)
local writes = {hash = 'HSET', list = 'RPUSH', string = 'SET'}
if kind ~= 'list' or redis.call('LLEN', key) == tonumber(offset) then
  redis.call(writes[kind], key, unpack(ARGV, 4))
end
redis.call('EXPIRE', key, keep_seconds)
