from memory_service.cli.main import main

main()
