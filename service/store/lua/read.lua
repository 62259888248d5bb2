-- Reads the keys at one moment. For each: its type, its length, when it expires (0 is never), and
-- a hash's fields and values, a string's value, or a list's last entry.
-- ARGV has, for each key, the commit at which the caller has read it. Those fields are left out.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local found = {}
for index = 1, #KEYS do
  local kind, left = redis.call('TYPE', KEYS[index]).ok, redis.call('PTTL', KEYS[index])
  local length, items = 0, {}
  if kind == 'hash' then
    if redis.call('HGET', KEYS[index], 'commit') ~= ARGV[index] then
      items = redis.call('HGETALL', KEYS[index])
    end
    length = redis.call('HLEN', KEYS[index])
  elseif kind == 'string' then
    items = {redis.call('GET', KEYS[index])}
    length = #items[1]
  elseif kind == 'list' then
    items = {redis.call('LINDEX', KEYS[index], -1)}
    length = redis.call('LLEN', KEYS[index])
  end
  found[index] = {kind, length, left < 0 and 0 or now + left, items}
end
return found
