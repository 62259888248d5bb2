-- For each key: its type, its length, a list's last entry, and when it expires (0 is never).
local measures = {hash = 'HLEN', list = 'LLEN', string = 'STRLEN'}
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local outline = {}
for index, key in ipairs(KEYS) do
  local kind, left = redis.call('TYPE', key).ok, redis.call('PTTL', key)
  outline[index] = {
    kind,
    measures[kind] and redis.call(measures[kind], key) or 0,
    kind == 'list' and redis.call('LINDEX', key, -1) or '',
    left < 0 and 0 or now + left,
  }
end
return outline
