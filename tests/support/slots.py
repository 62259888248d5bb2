"""Moves a slot of a Cluster while its keys are in use."""


def move_slot(cluster, game_id, between_steps):
    """As redis-cli --cluster reshard does, but a key at a time, so that the game is split."""

    slot = cluster[0].cluster("KEYSLOT", f"{{{game_id}}}")
    (source,) = [node for node in cluster if node.cluster("COUNTKEYSINSLOT", slot)]
    target, third = [node for node in cluster if node is not source]
    target_id = target.cluster("MYID")
    target.cluster("SETSLOT", slot, "IMPORTING", source.cluster("MYID"))
    source.cluster("SETSLOT", slot, "MIGRATING", target_id)
    for key in source.cluster("GETKEYSINSLOT", slot, 100):
        between_steps()
        source.client.migrate("127.0.0.1", target.port, key, 0, 5000)
    between_steps()
    for node in (target, source, third):
        node.cluster("SETSLOT", slot, "NODE", target_id)
    assert target.cluster("COUNTKEYSINSLOT", slot) >= 2
