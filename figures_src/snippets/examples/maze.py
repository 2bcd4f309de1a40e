import mcrl
from mcrl import view

maze = mcrl.grid(
    """
    .  .  .  #  +1
    .  #  .  .  .
    .  #  -1 #  .
    S  .  .  .  .
    """,
    slip=0.1,
)
steps = view.stepper(mcrl.control, maze, episodes=500, epsilon=0.2)
print(len(steps), "frames")
