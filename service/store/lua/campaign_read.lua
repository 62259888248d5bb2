-- Reads a campaign's figures at one moment, with Redis's time, and with one player, voucher and
-- retry record. The snapshot is left out if the caller has that of the latest commit.
local hash, players, ranking, vouchers, retries = 1, 3, 4, 5, 7
local known_commit, player_id, voucher, retry, with_rank = unpack(ARGV, 1, 5)

local head = redis.call('HMGET', KEYS[hash], 'format', 'commit', 'figures')
local player = player_id ~= '' and redis.call('HGET', KEYS[players], player_id)
return {
  redis.call('TIME')[1], head[1], head[2], head[3],
  head[2] ~= known_commit and redis.call('HGET', KEYS[hash], 'snapshot'),
  redis.call('PTTL', KEYS[hash]),
  redis.call('ZCARD', KEYS[ranking]),
  player,
  player and with_rank == '1'
    and redis.call('ZRANK', KEYS[ranking], string.sub(player, 13, 24) .. player_id),
  voucher ~= '' and redis.call('HGET', KEYS[vouchers], voucher),
  retry ~= '' and redis.call('HGET', KEYS[retries], retry),
}
