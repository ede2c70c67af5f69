crisisbot.plugin.LocalRestInput:
