from wellread.interfaces.cli import main

raise SystemExit(main())
