"""The gRPC service for devices and their samples."""

from grpc import ServicerContext as Context

from hoopsight.messages import from_message, to_message
from hoopsight.resources import Paging
from hoopsight.server.gateway import Gateway
from hoopsight.server.wearables import resources
from hoopsight_core.errors import InputError
from hoopsight_core.rpc.guard import caller
from hoopsight_core.v1 import wearables_pb2 as pb
from hoopsight_core.v1.wearables_pb2_grpc import WearableServiceServicer

SEND_SAMPLES = "/hoopsight.v1.WearableService/SendSamples"  # its caller is a device, not a team


class WearableServicer(WearableServiceServicer):
    def __init__(self, gateway: Gateway) -> None:
        self._devices, self._reports = gateway.devices, gateway.wearables

    def CreateDevice(self, request: pb.CreateDeviceRequest, _: Context) -> pb.CreateDeviceResponse:
        device = self._devices.create(caller.get(), from_message(resources.NewDevice, request))
        return pb.CreateDeviceResponse(device=to_message(pb.Device, device))

    def ListDevices(self, request: pb.ListDevicesRequest, _: Context) -> pb.ListDevicesResponse:
        page = self._devices.page(caller.get(), from_message(Paging, request))
        return to_message(pb.ListDevicesResponse, page)

    def RevokeDevice(self, request: pb.RevokeDeviceRequest, _: Context) -> pb.RevokeDeviceResponse:
        device = self._devices.revoke(caller.get(), request.id)
        return pb.RevokeDeviceResponse(device=to_message(pb.Device, device))

    def SendSamples(self, request: pb.SendSamplesRequest, _: Context) -> pb.SendSamplesResponse:
        if len(request.samples) > resources.MAX_SAMPLES:  # before the work of converting them
            raise InputError(f"samples: a batch may have {resources.MAX_SAMPLES}")
        receipt = self._devices.store(caller.get(), from_message(resources.Batch, request))
        return to_message(pb.SendSamplesResponse, receipt)

    def GetWearables(self, request: pb.GetWearablesRequest, _: Context) -> pb.GetWearablesResponse:
        query = from_message(resources.WearableQuery, request)
        return to_message(
            pb.GetWearablesResponse, self._reports.of(caller.get(), request.id, query)
        )
