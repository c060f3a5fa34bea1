static const void *dusk_hook_table;
