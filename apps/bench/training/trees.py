"""What the training scripts share: LightGBM's trees in the layout that core/src/forest.ts reads."""

import lightgbm


def flatten(booster: lightgbm.Booster) -> dict[str, list]:
    forest: dict[str, list] = {"features": [], "thresholds": [], "children": [], "leaves": []}

    def add(node: dict) -> int:
        if "leaf_value" in node:
            forest["leaves"].append(round(node["leaf_value"], 3))
            return ~(len(forest["leaves"]) - 1)
        place = len(forest["features"])
        forest["features"].append(node["split_feature"])
        forest["thresholds"].append(float(f"{node['threshold']:.5g}"))
        forest["children"] += [0, 0]
        forest["children"][2 * place] = add(node["left_child"])
        forest["children"][2 * place + 1] = add(node["right_child"])
        return place

    forest["roots"] = [add(tree["tree_structure"]) for tree in booster.dump_model()["tree_info"]]
    return forest
