"""The player: it shows frame i of a reel, in a page of the site, a saved file or a notebook.

In a page that has `style()`, `script()` and a `figure(reel, name)`:

    const player = new mcrl.Player(figure, data);  // what `data(reel)` gives
    player.load(otherData, step);
"""

from mcrl.view.player.alone import notebook, page
from mcrl.view.player.assets import script, style
from mcrl.view.player.markup import figure
from mcrl.view.player.packing import data

__all__ = ["data", "figure", "notebook", "page", "script", "style"]
