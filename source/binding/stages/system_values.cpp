#include "binding/stages/system_values.h"

#include <algorithm>

namespace argot::binding {
namespace {

using enum spv::BuiltIn;

constexpr Stages vertex = stagesOf(Stage::Vertex);
constexpr Stages hull = stagesOf(Stage::Hull);
constexpr Stages domain = stagesOf(Stage::Domain);
constexpr Stages geometry = stagesOf(Stage::Geometry);
constexpr Stages fragment = stagesOf(Stage::Fragment);
constexpr Stages mesh = stagesOf(Stage::Mesh);
constexpr Stages task = stagesOf(Stage::Task);
constexpr Stages grouped = stagesOf(Stage::Compute) | mesh | task;
constexpr Stages hit = stagesOf(Stage::Intersection, Stage::AnyHit, Stage::ClosestHit);
constexpr Stages afterVertex = hull | domain | geometry;
constexpr Stages beforeRaster = vertex | afterVertex | mesh;
constexpr Stages all = 0xFFFF;

constexpr ScalarKind real = ScalarKind::Float;
constexpr ScalarKind number = ScalarKind::UInt32;
constexpr ScalarKind truth = ScalarKind::Bool;
constexpr SystemValue::Shape vector = SystemValue::Vector;
constexpr SystemValue::Shape array = SystemValue::Array;

constexpr SystemValue systemValues[] = {
    {"SV_DISPATCHTHREADID", GlobalInvocationId, number, 3, grouped},
    {"SV_GROUPID", WorkgroupId, number, 3, grouped},
    {"SV_GROUPTHREADID", LocalInvocationId, number, 3, grouped},
    {"SV_GROUPINDEX", LocalInvocationIndex, number, 1, grouped},
    {"SV_WAVEINDEX", SubgroupId, number, 1, grouped},
    {"SV_WAVELANEINDEX", SubgroupLocalInvocationId, number, 1, all},
    {"SV_WAVELANECOUNT", SubgroupSize, number, 1, all},
    {"SV_DEVICEINDEX", DeviceIndex, number, 1, all},
    {"SV_VIEWID", ViewIndex, number, 1, beforeRaster | fragment | task},

    {"SV_VERTEXID", VertexIndex, number, 1, vertex},
    {"SV_INSTANCEID", InstanceIndex, number, 1, vertex},
    {"SV_VULKANVERTEXID", VertexIndex, number, 1, vertex},
    {"SV_VULKANINSTANCEID", InstanceIndex, number, 1, vertex},
    {"SV_STARTVERTEXLOCATION", BaseVertex, number, 1, vertex},
    {"SV_STARTINSTANCELOCATION", BaseInstance, number, 1, vertex},
    {"SV_DRAWINDEX", DrawIndex, number, 1, vertex | mesh | task},

    {"SV_POSITION", Position, real, 4, afterVertex | fragment, beforeRaster},
    {"SV_POINTSIZE", PointSize, real, 1, afterVertex, beforeRaster, vector, fragment},
    {"SV_CLIPDISTANCE", ClipDistance, real, 0, afterVertex | fragment, beforeRaster, array},
    {"SV_CULLDISTANCE", CullDistance, real, 0, afterVertex | fragment, beforeRaster, array},
    {"SV_PRIMITIVEID", PrimitiveId, number, 1, afterVertex | fragment | hit, geometry | mesh},
    {"SV_RENDERTARGETARRAYINDEX", Layer, number, 1, fragment, beforeRaster & ~hull, vector, afterVertex},
    {"SV_VIEWPORTARRAYINDEX", ViewportIndex, number, 1, fragment, beforeRaster & ~hull, vector, afterVertex},
    {"SV_SHADINGRATE", PrimitiveShadingRateKHR, number, 1, fragment, vertex | geometry | mesh, vector, afterVertex},
    {"SV_CULLPRIMITIVE", CullPrimitiveEXT, truth, 1, 0, mesh, vector, fragment},

    {"SV_OUTPUTCONTROLPOINTID", InvocationId, number, 1, hull},
    {"SV_TESSFACTOR", TessLevelOuter, real, 4, domain, hull, array},
    {"SV_INSIDETESSFACTOR", TessLevelInner, real, 2, domain, hull, array},
    {"SV_DOMAINLOCATION", TessCoord, real, 3, domain},
    {"SV_GSINSTANCEID", InvocationId, number, 1, geometry},

    {"SV_ISFRONTFACE", FrontFacing, truth, 1, fragment},
    {"SV_SAMPLEINDEX", SampleId, number, 1, fragment},
    {"SV_VULKANSAMPLEPOSITION", SamplePosition, real, 2, fragment},
    {"SV_POINTCOORD", PointCoord, real, 2, fragment},
    {"SV_BARYCENTRICS", BaryCoordKHR, real, 3, fragment},
    {"SV_INNERCOVERAGE", FullyCoveredEXT, truth, 1, fragment},
    {"SV_FRAGSIZE", FragSizeEXT, number, 2, fragment},
    {"SV_FRAGINVOCATIONCOUNT", FragInvocationCountEXT, number, 1, fragment},
    {"SV_COVERAGE", SampleMask, number, 1, fragment, fragment, array},
    {"SV_DEPTH", FragDepth, real, 1, 0, fragment},
    {"SV_DEPTHGREATEREQUAL", FragDepth, real, 1, 0, fragment},
    {"SV_DEPTHLESSEQUAL", FragDepth, real, 1, 0, fragment},
    {"SV_STENCILREF", FragStencilRefEXT, number, 1, 0, fragment},
};

} // namespace

const SystemValue* findSystemValue(std::string_view semantic) {
    const auto* found = std::find_if(std::begin(systemValues), std::end(systemValues),
                                     [&](const SystemValue& value) { return value.semantic == semantic; });
    return found == std::end(systemValues) ? nullptr : found;
}

} // namespace argot::binding
