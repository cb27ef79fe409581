from puzzlet_tools.cli import main

main()
