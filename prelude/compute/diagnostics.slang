// Messages, clocks and breakpoints.

void printf<each T>(String format, expand each T values) { spirv_asm { result : $$void = OpExtInst debugPrintf 1 $format $values }; }
/// Stops the device, with a message that the host can read afterwards.
void abort<each T>(String format, expand each T values);
int getStringHash(String text);

void debugBreak()
{
    spirv_asm
    {
        %set = OpExtInstImport "NonSemantic.DebugBreak";
        result : $$void = OpExtInst %set 1
    };
}

uint2 getRealtimeClock() { return spirv_asm { result : $$uint2 = OpReadClockKHR Device }; }
uint getRealtimeClockLow() { return getRealtimeClock().x; }

/// Tells the flow analyses that an output is left alone on purpose.
void unmodified<T>(out T value) {}
