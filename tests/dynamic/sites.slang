// Only a call whose object's type is not evident is dispatched, and options report or forbid those.
//TEST:SIMPLE(filecheck=REPORT):-target spirv -entry main -stage compute -report-dynamic-dispatch-sites
//TEST:SIMPLE(filecheck=FORBID):-target spirv -entry main -stage compute -disable-dynamic-dispatch

import inputs.shapes;

RWStructuredBuffer<int> output;

void main()
{
    // REPORT-NOT: E50102
    IShape evident = Square(2);
    evident.grow(1);
    output[0] = evident.area();
    // REPORT: sites.slang:[[@LINE+2]]:{{.*}}warning[E50102]: this call chooses among the 2 types of 'IShape'
    // FORBID: sites.slang:[[@LINE+1]]:{{.*}}error[E52007]
    output[1] = make(output[2]).area();
}
