// Go's runtime needs ProcessPrng, which Wine 8 lacks. SystemFunction036 is advapi32's name for RtlGenRandom.
#include <windows.h>
BOOLEAN WINAPI SystemFunction036(PVOID buffer, ULONG length);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) { return SystemFunction036(buffer, length); }
