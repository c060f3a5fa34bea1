/* UEFI calls as Windows does on x86-64, and passes no floats in their own registers on Arm. */
#if defined(__x86_64__) && !defined(_WIN64)
#define DUSK_TIME_EFI_ABI __attribute__((ms_abi))
#elif defined(__arm__) && defined(__ARM_PCS_VFP)
#define DUSK_TIME_EFI_ABI __attribute__((pcs("aapcs")))
#else
#define DUSK_TIME_EFI_ABI
#endif
