"""From a record to the facts that say it: `selection`, then `compounds`, then `facts` with `descriptions`."""
