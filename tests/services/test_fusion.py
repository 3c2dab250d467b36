from dataclasses import replace
from functools import cache
from math import inf

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight import Settings
from hoopsight.stages import local_model
from hoopsight_core.errors import InputError, ModelError
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.rpc.server import Listener, grpc_server
from hoopsight_core.v1.fusion_pb2_grpc import FusionServiceStub
from hoopsight_fusion import LocalFusion, Rig
from hoopsight_fusion.body import MAIN, norm, unit
from hoopsight_fusion.remote import RemoteFusion
from hoopsight_fusion.servicer import FusionServicer
from hoopsight_fusion.triangulation import triangulate
from hoopsight_training.fusion.games import record, ring
from hoopsight_training.simulator import Game
from tests.servers import free_port

GAME, RIG = Game(seed=3, duration_s=1.2), Rig(tuple(ring(4)), 30)


@cache
def model():
    return local_model("fusion", Settings(threads=1))


@cache
def views(rates=(30, 30, 30, 30)):
    footages = [record(GAME, RIG.cameras[i], i, fps) for i, fps in enumerate(rates)]
    return sorted((v for each in footages for v in each.views(0, inf)), key=lambda v: v.time_s)


def run(fusion, views):
    return [moment for view in views for moment in fusion.update(view)] + fusion.finish()


@cache
def in_order():
    return run(LocalFusion(RIG, model()), views())


def error_m(moments):
    """Of the main joints, after checking that each player is one body throughout."""
    errors, who = [], set()
    for moment in moments:
        apart = norm(GAME.people(moment.time_s)[:10, None, MAIN] - moment.bodies.joints_m[:, MAIN])
        apart = np.nan_to_num(apart, nan=0.3).mean(2)
        errors.append(apart.min(1))
        who |= set(enumerate(moment.bodies.track_id[apart.argmin(1)].tolist()))
    assert len(who) == len({track_id for _, track_id in who}) == 10
    return np.mean(errors)


def assert_same(moments, expected):
    assert [each.time_s for each in moments] == [each.time_s for each in expected]
    for one, other in zip(moments, expected, strict=True):
        np.testing.assert_equal(vars(one.bodies), vars(other.bodies))
        np.testing.assert_equal(vars(one.links), vars(other.links))
        np.testing.assert_equal(one.ball_m, other.ball_m)


@given(st.floats(-0.35, 0.1), st.booleans(), st.integers(0, 1280), st.integers(0, 720))
def test_a_pixels_ray_projects_back_through_any_lens(bend, fisheye, x, y):
    camera = replace(RIG.cameras[0], distortion=(bend, 0.12, 0.001, -0.002), fisheye=fisheye)
    point = camera.position + 7 * camera.rays(np.array([x, y], float))
    np.testing.assert_allclose(camera.project(point), (x, y, 7), atol=0.01)


@given(st.integers(3, 16), st.tuples(*[st.floats(0, 3)] * 3))
def test_one_wrong_ray_is_outvoted_however_sure_it_is(count, point):
    origins = np.array([camera.position for camera in ring(count + 1)])
    aims = np.array([np.add(point, (0, 0, 1)), *[point] * count])
    found, agree = triangulate(origins, unit(aims - origins), np.r_[1, [0.6] * count])
    np.testing.assert_allclose(found, point, atol=1e-4)
    assert agree.tolist() == [False, *[True] * count]


def test_every_player_is_one_body_and_the_network_beats_ransac():
    assert len(in_order()) == 36
    assert error_m(in_order()) < min(0.035, 0.8 * error_m(run(LocalFusion(RIG, None), views())))
    misses = np.array([norm(each.ball_m - GAME.ball(each.time_s)) for each in in_order()])
    assert (misses < 0.08).mean() > 0.7
    assert not (misses > 0.3).any()


def test_cameras_at_other_rates_follow_the_first_ones_frames():
    moments = run(LocalFusion(RIG, model()), views((30, 25, 50, 12)))
    assert [each.time_s for each in moments][:36] == [each.time_s for each in in_order()]
    assert error_m(moments) < 0.04


def test_frames_that_come_a_little_late_change_nothing():
    late = sorted(views(), key=lambda view: view.time_s + 0.1 * view.camera)
    assert_same(run(LocalFusion(RIG, model()), late), in_order())


@pytest.mark.parametrize("dead", [0, 2])
def test_a_dead_camera_does_not_stall_the_others(dead):
    fusion = LocalFusion(replace(RIG, patience_s=0.2), model())
    alive = (view for view in views() if view.camera != dead or view.time_s < 0.2)
    moments = [moment for view in alive for moment in fusion.update(view)]
    assert len(moments) == 28
    assert error_m(moments) < 0.045


def test_a_body_that_only_one_camera_still_sees_is_an_estimate():
    moments = run(LocalFusion(RIG, model()), [v for v in views() if not v.camera or v.time_s < 0.6])
    assert not moments[5].bodies.estimated.any()
    assert len(moments[-1].bodies) >= 9
    assert moments[-1].bodies.estimated.all()


def test_a_snapshot_continues_exactly():
    first, second = LocalFusion(RIG, model()), LocalFusion(RIG, model())
    before = [moment for view in views()[:75] for moment in first.update(view)]
    second.restore(first.snapshot())
    assert_same(before + run(second, views()[75:]), in_order())


def test_views_that_cannot_be_are_refused_or_count_for_nothing():
    fusion = LocalFusion(RIG, model())
    for wrong in ({"camera": 4}, {"time_s": np.nan}):
        with pytest.raises(InputError):
            fusion.update(replace(views()[0], **wrong))
    blank = [replace(view, keypoints=view.keypoints * np.nan) for view in views()[:8]]
    assert [len(moment.bodies) for moment in run(fusion, blank)] == [0, 0]


def test_the_service_gives_the_same_moments_though_it_restarts():
    port = free_port()
    peer = Peer(f"127.0.0.1:{port}")

    def service():
        servicer = FusionServicer(lambda *_: model())
        return grpc_server([servicer], Listener("127.0.0.1", port, None, None), lambda _: "test")

    with RemoteFusion(peer, FusionServiceStub(peer.channel()), RIG) as fusion:
        with service():
            before = [moment for view in views()[:130] for moment in fusion.update(view)]
            with pytest.raises(ModelError, match="camera below 4"):
                fusion.update(replace(views()[0], camera=9))
        with service(), fusion:
            assert_same(before + run(fusion, views()[130:]), in_order())
            assert fusion.model_used().name == "lfemsff"
