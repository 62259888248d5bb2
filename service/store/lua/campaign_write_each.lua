-- Stores several writes of a campaign in one step. `campaign_write` is the script of that name,
-- and each write has its six arguments. Returns the campaign's seq.
for first = 1, #ARGV, 6 do
  campaign_write({unpack(ARGV, first, first + 5)})
end
-- A write with no expiry takes it off the keys, so the last one's holds even if that was refused.
local expires_at = cjson.decode(ARGV[#ARGV - 5]).expires_at
for index = 1, expires_at and #KEYS or 0 do
  redis.call('EXPIREAT', KEYS[index], string.format('%d', expires_at))
end
local figures = redis.call('HGET', KEYS[1], 'figures')
return figures and cjson.decode(figures).seq or -1
