"""The lesson's house: kitchen ⇄ hallway ⇄ study → charger."""

from mcrl.worlds.table import TableWorld

DOORS = {
    "kitchen": ["hallway"],
    "hallway": ["kitchen", "study"],
    "study": ["hallway", "charger"],
}
MOVE_REWARD = -1


def house() -> TableWorld:
    """The robot's house. An action is the room that it leads to, or "charger"."""
    table = {room: {to: [(1, to, MOVE_REWARD)] for to in doors} for room, doors in DOORS.items()}
    return TableWorld(table, start="kitchen", terminal={"charger"}, gamma=1)
