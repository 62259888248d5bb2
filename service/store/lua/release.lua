-- Gives up reservations that will not be used.
for index = 1, #KEYS do
  if string.match(redis.call('HGET', KEYS[index], 'reserved') or '', '%S+') == ARGV[1] then
    redis.call('HDEL', KEYS[index], 'reserved')
  end
end
