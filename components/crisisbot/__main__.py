"""`python -m crisisbot`"""

from crisisbot.cli.main import main

raise SystemExit(main())
