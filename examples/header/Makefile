# make && ./game
DUSK_TIME ?= ../../include
CPPFLAGS += -I$(DUSK_TIME)

game: main.o dusk_time.o
	$(CC) $(LDFLAGS) -o $@ $^ $(LDLIBS)

main.o: main.c $(DUSK_TIME)/dusk_time.h

dusk_time.o: $(DUSK_TIME)/dusk_time.h
	$(CC) $(CPPFLAGS) $(CFLAGS) -DDUSK_TIME_IMPLEMENTATION -x c -c -o $@ $<
