/* Stands in for vitasdk's header. */
#pragma once

int sceKernelDelayThread(unsigned microseconds);
