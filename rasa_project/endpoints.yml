nlg:
  type: crisisbot.plugin.VisitorNLG
