// Devices as JSON.
#include "api/emulation.h"

#include <nlohmann/json.hpp>

namespace argot {

std::string toJson(const Device& device) {
    using Json = nlohmann::ordered_json;
    Json shapes = Json::array();
    for (const Device::MatrixShape& shape : device.matrixShapes)
        shapes.push_back({{"m", shape.m},
                          {"n", shape.n},
                          {"k", shape.k},
                          {"a", shape.a},
                          {"b", shape.b},
                          {"c", shape.c},
                          {"result", shape.result},
                          {"saturating", shape.saturating},
                          {"flexible", shape.flexible},
                          {"workgroupSize", shape.workgroupSize}});
    Json products = Json::array();
    for (const Device::VectorProduct& product : device.vectorProducts)
        products.push_back({{"input", product.input},
                            {"inputInterpretation", product.inputInterpretation},
                            {"matrix", product.matrix},
                            {"bias", product.bias},
                            {"result", product.result},
                            {"transpose", product.transpose}});
    const Json json{{"name", device.name},
                    {"subgroupSize", device.subgroupSize},
                    {"maxSharedMemory", device.maxSharedMemory},
                    {"features", device.features},
                    {"matrixShapes", shapes},
                    {"vectorProducts", products}};
    return json.dump(2) + "\n";
}

std::optional<Device> parseDevice(std::string_view json, std::string& error) {
    using Json = nlohmann::ordered_json;
    try {
        const Json root = Json::parse(json);
        Device device{root.value("name", ""), root.at("subgroupSize"), root.value("maxSharedMemory", 0U),
                      root.at("features")};
        for (const Json& shape : root.value("matrixShapes", Json::array()))
            device.matrixShapes.push_back({shape.at("m"), shape.at("n"), shape.at("k"), shape.at("a"), shape.at("b"),
                                           shape.at("c"), shape.at("result"), shape.value("saturating", false),
                                           shape.value("flexible", false), shape.value("workgroupSize", 0U)});
        for (const Json& product : root.value("vectorProducts", Json::array()))
            device.vectorProducts.push_back({product.at("input"), product.at("inputInterpretation"),
                                             product.at("matrix"), product.at("bias"), product.at("result"),
                                             product.value("transpose", false)});
        return device;
    } catch (const Json::exception& problem) {
        error = problem.what();
        return std::nullopt;
    }
}

} // namespace argot
